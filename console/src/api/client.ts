import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { OperationTypeNode } from 'graphql';
import { authorizationHeaders } from './credentials';
import { endpoint, socket } from './socket';

export const client = new ApolloClient({
  // Writes go over HTTP: graphql-ws would send one again after losing its connection.
  link: ApolloLink.split(
    ({ operationType }) => operationType === OperationTypeNode.SUBSCRIPTION,
    new GraphQLWsLink(socket),
    new HttpLink({ uri: endpoint, headers: authorizationHeaders() }),
  ),
  // Every operation bypasses it. Each view is sent its whole answer whenever that changes, so there is nothing to merge.
  cache: new InMemoryCache(),
  // A component that joined another's subscription would miss the first answer. The gateway shares the work anyway.
  queryDeduplication: false,
});
