import { ApolloProvider } from '@apollo/client/react';
import { client } from './api/client';
import { App } from './shell/app';
import { mount } from './shell/mount';
import './styles/layout.css';
import './styles/parts.css';

mount(
  <ApolloProvider client={client}>
    <App />
  </ApolloProvider>,
);
