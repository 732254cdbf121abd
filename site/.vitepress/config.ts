import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { normalizePath } from 'vite';
import { defineConfig, type MarkdownRenderer } from 'vitepress';
import { root } from '../../scripts/project.js';
import { anchorOf } from '../../scripts/reference/markdown.js';
import { addressOf, MANUAL_FOLDER, pageOf, targetOf } from '../pages.js';
import { sidebar } from '../sidebar.js';

const logo = readFileSync(join(root, 'playground/shell/logo.svg'), 'utf8');
const logoAddress = `data:image/svg+xml,${encodeURIComponent(logo)}`;

/** Pages link to files of the checkout, so that they can be read there. This leads each link to its place on the site. */
function leadLinksToSite(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push('groundplan:links', ({ tokens, env }) => {
    const file = normalizePath(relative(root, env.realPath ?? env.path ?? root));
    for (const token of tokens.flatMap(({ children }) => children ?? [])) {
      const target = token.type === 'link_open' && targetOf(file, token.attrGet('href') ?? '');
      if (!target) continue;
      token.attrSet('href', addressOf(target));
      // The manual's router leaves a link with a target to the browser.
      if (target.sort === 'sample') token.attrSet('target', '_self');
    }
  });
}

export default defineConfig({
  title: 'Groundplan',
  description: 'Building and placement for games, in TypeScript.',
  head: [['link', { rel: 'icon', href: logoAddress }]],
  // A relative base lets one build work under any path. VitePress has it from version 2.
  base: './',
  srcDir: root,
  srcExclude: ['!(docs|site|test)/**/*.md', '!(README).md', '.*/**'],
  rewrites: pageOf,
  outDir: join(root, 'site/dist', MANUAL_FOLDER),
  cacheDir: join(root, 'node_modules/.vite/manual'),
  vite: {
    // The checkout's own Vite config and HTML files are the samples'.
    configFile: false,
    optimizeDeps: { entries: [] },
    clearScreen: false,
    build: { chunkSizeWarningLimit: 2000 },
  },
  markdown: {
    // Pages are plain Markdown, with the anchors that they have on GitHub.
    attrs: false,
    emoji: false,
    anchor: { slugify: anchorOf },
    image: { lazyLoad: true },
    config: leadLinksToSite,
  },
  transformPageData({ relativePath, frontmatter }): void {
    if (relativePath === 'index.md') {
      Object.assign(frontmatter, { pageClass: 'front', sidebar: false, aside: false, next: false });
    }
    if (relativePath.startsWith('reference/'))
      Object.assign(frontmatter, { pageClass: 'reference', outline: [2, 3] });
  },
  themeConfig: {
    logo: { src: logoAddress, alt: '' },
    nav: [
      { text: 'Manual', link: '/getting-started', activeMatch: '^/(?!reference/|index|$)' },
      { text: 'Reference', link: '/reference/', activeMatch: '^/reference/' },
      { text: 'Samples', link: '/../index.html?game=survival', target: '_self', noIcon: true },
    ],
    sidebar: sidebar(),
    search: { provider: 'local', options: { detailedView: true } },
  },
});
