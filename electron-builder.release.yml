# Fuses can be set only on a real runtime, so the package that the tests build leaves them out.
extends: electron-builder.yml

electronFuses:
  # The command line needs this. The price: any local program can run scripts with the app's rights.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  resetAdHocDarwinSignature: true
