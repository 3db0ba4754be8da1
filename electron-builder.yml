appId: app.deckwright
productName: Deckwright
artifactName: deckwright-${version}-${os}-${arch}.${ext}
npmRebuild: false
publish: null

files:
  - out
  - LICENSE
  - '!node_modules/**/*.map'
  - '!node_modules/dejavu-fonts-ttf/ttf/!(*Condensed*)'

# Threads start from real files, and load the kernels, the PDF writer and its fonts from beside them.
asarUnpack:
  - out/main/**
  - out/wasm/**
  - node_modules/**

extraResources:
  - from: build/launchers
    to: bin

fileAssociations:
  - ext: deckwright
    name: Deckwright workbook
    description: Deckwright workbook
    mimeType: application/x-deckwright
    role: Editor

linux:
  # `deckwright` is the command line.
  executableName: deckwright-app
  category: Education
  maintainer: The Deckwright authors
  target: [AppImage, deb]

deb:
  fpm: [build/launchers/deckwright=/usr/bin/deckwright]

mac:
  category: public.app-category.education
  target: dmg

win:
  target: nsis
