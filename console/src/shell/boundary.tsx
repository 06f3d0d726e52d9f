import { Component, type ReactNode } from 'react';
import { Errors } from '../ui/states';

interface Fault {
  readonly message?: string;
}

/** Keeps a fault in one page from blanking the whole console. */
export class Boundary extends Component<{ children: ReactNode }, Fault> {
  override state: Fault = {};

  static getDerivedStateFromError(error: unknown): Fault {
    return { message: `This page could not be shown. ${String(error)}` };
  }

  override render(): ReactNode {
    const { message } = this.state;
    return message === undefined ? this.props.children : <Errors messages={[message]} />;
  }
}
