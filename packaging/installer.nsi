; Installs bgstudy for one user, with no administrator's rights. packaging/installer.py runs this.
Unicode true
; A Wine with no 32-bit half can run only a 64-bit installer, which Debian's NSIS can make.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "bgstudy ${VERSION}"
OutFile "${INSTALLER}"
; The user's own data is in $LOCALAPPDATA\bgstudy, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\bgstudy"

!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\bgstudy.exe"
!define CLASSES "Software\Classes"
!define KIND "bgstudy.match"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\bgstudy"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "bgstudy is a study tool for backgammon match play.$\r$\n$\r$\nIt will be installed for you alone, and put in the Start menu. It never uses the network."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "bgstudy will be removed. Your settings, positions, matches and drill history will stay."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be deleted, so it goes first, while the rest is still whole.
!macro RemoveProgram
  ${Do}
    Delete "${PROGRAM}"
    ${IfNot} ${FileExists} "${PROGRAM}"
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "bgstudy is open. Close it, and then press Retry." /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
  Delete "$INSTDIR\bgstudy-cli.exe"
  Delete "$INSTDIR\ucrtbase.dll"
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
!macroend

; This adds bgstudy to Open With, and leaves the program that opens such files as it was.
!macro OfferToOpen SUFFIX
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${KIND}" ""
  WriteRegStr HKCU "${CLASSES}\Applications\bgstudy.exe\SupportedTypes" "${SUFFIX}" ""
!macroend

!macro StopOffering SUFFIX
  DeleteRegValue HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${KIND}"
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\bgstudy.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\${KIND}" "" "Backgammon match or position"
  WriteRegStr HKCU "${CLASSES}\${KIND}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "${CLASSES}\Applications\bgstudy.exe" "FriendlyAppName" "bgstudy"
  WriteRegStr HKCU "${CLASSES}\Applications\bgstudy.exe\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro OfferToOpen .mat
  !insertmacro OfferToOpen .sgf
  !insertmacro OfferToOpen .xg
  !insertmacro OfferToOpen .xgp
  !insertmacro OfferToOpen .bgf
  !insertmacro OfferToOpen .zip
  ; Some sites save a match as .txt. Most such files are no match, so it is only listed as able.
  WriteRegStr HKCU "${CLASSES}\Applications\bgstudy.exe\SupportedTypes" ".txt" ""
  !insertmacro TellExplorer

  WriteRegStr HKCU "${LISTING}" "DisplayName" "bgstudy"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
  WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\bgstudy.lnk"
  !insertmacro StopOffering .mat
  !insertmacro StopOffering .sgf
  !insertmacro StopOffering .xg
  !insertmacro StopOffering .xgp
  !insertmacro StopOffering .bgf
  !insertmacro StopOffering .zip
  DeleteRegKey HKCU "${CLASSES}\${KIND}"
  DeleteRegKey HKCU "${CLASSES}\Applications\bgstudy.exe"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro TellExplorer
SectionEnd
