appId: app.idlewright
productName: Idlewright
directories:
  output: release
  buildResources: electron/resources
# The bundles are self-contained, so no library goes in.
files:
  - dist/main/index.js
  - dist/preload/index.cjs
  - dist/renderer/**
  - content/*/**/*.json
  - package.json
npmRebuild: false
publish: null
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
win:
  target: nsis
nsis:
  include: electron/resources/installer.nsh
  oneClick: false
  allowToChangeInstallationDirectory: true
mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  artifactName: ${productName}-${version}-${arch}.${ext}
  # The oldest that this Electron runs on.
  minimumSystemVersion: "13.0"
  category: public.app-category.developer-tools
  extendInfo:
    # A project is a folder, so this lets one be dropped on the app's icon.
    CFBundleDocumentTypes:
      - CFBundleTypeName: Idlewright project
        CFBundleTypeRole: Editor
        LSHandlerRank: Alternate
        LSItemContentTypes: [public.folder]
linux:
  target: AppImage
  category: Development
