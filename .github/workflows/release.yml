# On a version tag: builds the three packages, attaches them to the release, and publishes the page.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # The package needs the C library that it was built with, so the oldest system builds it.
    container: debian:12
    strategy:
      matrix:
        package: [web, windows, deb]
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - name: Check that the tag is the project's version
        run: grep -F "project(raystep VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: ./run ${{ matrix.package }}
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.package }}
          path: build/dist/
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
      - name: Make the release, unless the tag came from one
        run: >-
          gh release view "$GITHUB_REF_NAME" ||
          gh release create "$GITHUB_REF_NAME" --verify-tag --title "Raystep ${GITHUB_REF_NAME#v}"
          --notes "[What changed]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md)"
      - run: gh release upload "$GITHUB_REF_NAME" --clobber raystep.html raystep.exe raystep_*.deb

  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: package-web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
