import { Component, type ReactNode } from 'react';

interface Props {
  readonly children: ReactNode;
  onCrash(error: unknown): void;
}

/**
 * Catches what a screen throws, and shows nothing. Ink's own boundary would lay out the source line of the error, which
 * in the bundle is so long that the app would hang.
 */
export class CrashBoundary extends Component<Props, { readonly hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override componentDidCatch(error: unknown): void {
    // React is still busy with this render, and cannot be unmounted until it is done.
    queueMicrotask(() => this.props.onCrash(error));
  }

  override render(): ReactNode {
    return this.state.hasCrashed ? null : this.props.children;
  }
}
