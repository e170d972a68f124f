import type { Args } from '@storybook/react-vite';
import { Component, type ReactNode } from 'react';
import { isSameValue } from '../../src/contract/plain-value';

interface GuardProps {
  args: Args;
  /** Args that are known to work. */
  fallback: Args;
  /** What is wrong with `args`, if that is known before they are rendered. */
  problem?: string;
  children(args: Args): ReactNode;
  /** Shows what is wrong. */
  report(message?: string): ReactNode;
}

interface GuardState {
  /** The last `args` that came in. */
  asked?: Args;
  /** What the story is running on, and what it ran on before that. */
  shown?: Args;
  former?: Args;
  message?: string;
  error?: Error;
}

/** Keeps a story running on its last good args while the present ones are bad. */
export class Guard extends Component<GuardProps, GuardState> {
  override state: GuardState = {};

  static getDerivedStateFromError(error: Error): GuardState {
    return { error };
  }

  static getDerivedStateFromProps(props: GuardProps, state: GuardState): GuardState | null {
    const { args, fallback, problem } = props;
    const { asked, shown, former, error } = state;
    if (error) {
      // A story that fails with its own args is broken, and Storybook should say so.
      if (isSameValue(shown, fallback)) throw error;
      const message = error.message;
      return { error: undefined, message, shown: former ?? fallback, former: undefined };
    }
    if (asked && isSameValue(asked, args)) return null;
    if (problem) return { asked: args, shown: shown ?? fallback, message: problem };
    return { asked: args, shown: args, former: shown, message: undefined };
  }

  override render() {
    return (
      <>
        {this.props.children(this.state.shown!)}
        {this.props.report(this.state.message)}
      </>
    );
  }
}
