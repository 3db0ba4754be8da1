; This folder is on every user's PATH already, so the installer need not edit the PATH.
!define DECKWRIGHT_COMMAND "$LOCALAPPDATA\Microsoft\WindowsApps\deckwright.cmd"

!macro customInstall
  FileOpen $0 "${DECKWRIGHT_COMMAND}" w
  ; The variable stays unexpanded, because a batch file cannot hold every user's name.
  FileWrite $0 '@"%LOCALAPPDATA%\Programs\${APP_FILENAME}\resources\bin\deckwright.cmd" %*$\r$\n'
  FileClose $0
!macroend

!macro customUnInstall
  Delete "${DECKWRIGHT_COMMAND}"
!macroend
