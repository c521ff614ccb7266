import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

// For the plain JavaScript of the other modules, and this one's scripts. It is run from the root of the checkout.
export default defineConfig(
  { ignores: ['**/target', '**/dist', '**/storybook', '**/*.ts'] },
  { files: ['**/*.js'], extends: [typescript.configs.strict] },
);
