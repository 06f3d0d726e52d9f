import { mount } from './shell/mount';

mount(<a href="graphiql">GraphiQL</a>);
