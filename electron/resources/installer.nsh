; A project is a folder, so Explorer offers it in a folder's context menu instead of by a file type.
!define IDLEWRIGHT_VERB "Software\Classes\Directory\shell\Idlewright"

!macro customInstall
  WriteRegStr SHCTX "${IDLEWRIGHT_VERB}" "" "Idlewright"
  WriteRegStr SHCTX "${IDLEWRIGHT_VERB}" "Icon" "$INSTDIR\${APP_EXECUTABLE_FILENAME}"
  WriteRegStr SHCTX "${IDLEWRIGHT_VERB}\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
!macroend

!macro customUnInstall
  DeleteRegKey SHCTX "${IDLEWRIGHT_VERB}"
!macroend
