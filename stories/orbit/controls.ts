import type { Meta } from '@storybook/react-vite';
import type { CameraRenderer } from 'koota-camera';
import type { ComponentProps } from 'react';

export type CameraProps = ComponentProps<typeof CameraRenderer>;
