; A per-user installer. installers/windows.py defines VERSION, BUNDLE, GAME, ICON, PICTURE, KILOBYTES and INSTALLER.
; The profile is in $LOCALAPPDATA\bjdesk, and nothing here touches it.

; A 32-bit installer is fine on Windows, but does nothing under a wine that is only 64-bit.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
SetCompressor zlib
ManifestDPIAware true
RequestExecutionLevel user

!include LogicLib.nsh
!include MUI2.nsh

!define REGISTERED "Software\Microsoft\Windows\CurrentVersion\Uninstall\bjdesk"

Name "bjdesk"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\bjdesk"
InstallDirRegKey HKCU "${REGISTERED}" "InstallLocation"
BrandingText "bjdesk ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TEXT "bjdesk is a blackjack table, coach and simulator, for play money only.$\n$\n\
  This installs version ${VERSION} for you alone, and needs no administrator. \
  If you have played before, your bankroll and history are kept."
!define MUI_FINISHPAGE_TEXT "bjdesk is installed. You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "$INSTDIR\${GAME}"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your bankroll and history stay, in $LOCALAPPDATA\bjdesk."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows will not open a running program for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "bjdesk is open. Close it, then choose Retry." /SD IDCANCEL IDCANCEL`
      Abort "bjdesk is still open, so nothing was changed."
    ${EndIf}
  ${Loop}
!macroend

; By name, so that whatever else is in the folder stays.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${GAME}"
  !insertmacro WaitUntilClosed "bjdesk.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\bjdesk\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\${GAME}"
  Delete "$INSTDIR\bjdesk.exe"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  File commands.bat
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$PROFILE"  ; the folder that the shortcuts start in
  CreateShortcut "$SMPROGRAMS\bjdesk.lnk" "$INSTDIR\${GAME}"
  CreateShortcut "$SMPROGRAMS\bjdesk commands.lnk" "$SYSDIR\cmd.exe" '/k call "$INSTDIR\commands.bat"'

  WriteRegStr HKCU "${REGISTERED}" "DisplayName" "bjdesk"
  WriteRegStr HKCU "${REGISTERED}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${REGISTERED}" "DisplayIcon" "$INSTDIR\${GAME}"
  WriteRegStr HKCU "${REGISTERED}" "Publisher" "The bjdesk authors"
  WriteRegStr HKCU "${REGISTERED}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${REGISTERED}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${REGISTERED}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${REGISTERED}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${REGISTERED}" "NoModify" 1
  WriteRegDWORD HKCU "${REGISTERED}" "NoRepair" 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\bjdesk.lnk"
  Delete "$SMPROGRAMS\bjdesk commands.lnk"
  Delete "$INSTDIR\commands.bat"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  RMDir /r "$LOCALAPPDATA\bjdesk\Cache"  ; compiled code, which can be made again
  DeleteRegKey HKCU "${REGISTERED}"
SectionEnd
