export default {
  globs: ['src/elements/**/*.ts', 'src/pages/live-console/*.ts'],
  exclude: ['**/*.test.ts', '**/*.styles.ts'],
  litelement: true,
  packagejson: false,
  plugins: [
    {
      name: 'name the files of the package, not their sources',
      packageLinkPhase({ customElementsManifest: manifest }) {
        const text = JSON.stringify(manifest.modules).replace(/"\/?src\/([^"]+?)(\.[jt]s)?"/g, '"dist/$1.js"');
        manifest.modules = JSON.parse(text);
      },
    },
  ],
};
