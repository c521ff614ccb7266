import type { StorybookConfig } from '@storybook/web-components-vite';

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.stories.ts'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { actions: false, controls: false, interactions: false, sidebarOnboardingChecklist: false },
  viteFinal: (config) => ({ ...config, server: { ...config.server, fs: { allow: ['..'] } } }),
} satisfies StorybookConfig;
