import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { SignedIn } from '../session/signed-in';
import '../styles/tokens.css';
import '../styles/controls.css';
import { applyTheme, savedTheme } from './theme';

export function mount(page: ReactNode): void {
  applyTheme(savedTheme());
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <SignedIn>{page}</SignedIn>
    </StrictMode>,
  );
}
