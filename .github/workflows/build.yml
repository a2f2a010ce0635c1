name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, installer: deb }
          - { system: windows-latest, installer: msi }
          - { system: macos-latest, installer: dmg }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      # The format check and the stored files that tests read need their line ends as they are.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - name: Check that the tag names the version
        if: github.ref_type == 'tag'
        run: |
          version=$(sed -n 's:^  <version>\(.*\)</version>$:\1:p' pom.xml)
          [ "$GITHUB_REF_NAME" = "v$version" ] || { echo "The tag is $GITHUB_REF_NAME, but pom.xml says $version."; exit 1; }
      - name: Lint and test
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: mvn --batch-mode --no-transfer-progress verify
      - name: Build the installer
        run: mvn --batch-mode --no-transfer-progress -Pinstaller -DskipTests package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.installer }}
          path: target/installer/*.${{ matrix.installer }}
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
          path: installers
      - name: Attach the installers to the tag
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --verify-tag --notes ""
          gh release upload "$GITHUB_REF_NAME" installers/* --clobber
