import { App } from './shell/app';
import { keepHistory } from './shell/history';
import { mount } from './shell/mount';
import './styles/layout.css';
import './styles/parts.css';

keepHistory();
mount(<App />);
