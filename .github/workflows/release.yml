name: Release

# Only a person starts this, and nothing else publishes anything.
on: workflow_dispatch

permissions:
  contents: read

concurrency: release

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm run tarballs
      - run: npm run build:web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: apps/web/dist
      - name: Attach the tarballs to a new release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          version=$(node --print "require('./apps/tui/package.json').version")
          gh release create "v$version" dist/*.tgz --target "$GITHUB_SHA" --title "Boxcars $version" --generate-notes

  page:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
