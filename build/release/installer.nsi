; Installs for one user, so it needs no administrator. windows.py gives VERSION, FOLDER, REMOVALS and INSTALLER.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Inkhound"
Name Inkhound
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Inkhound"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "Inkhound ${VERSION}"

!include MUI2.nsh
!define MUI_ICON "${FOLDER}/inkhound.ico"
!define MUI_UNICON "${FOLDER}/inkhound.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Inkhound.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KEPT)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE TradChinese
LangString KEPT ${LANG_ENGLISH} "Inkhound will be removed from this folder. Your saves, settings and mods will stay."
LangString KEPT ${LANG_TRADCHINESE} "將從這個資料夾移除墨犬。存檔、設定與模組都會保留。"

Section
  ; Every file in the content folders is loaded, so those of an earlier version must go first.
  ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
  StrCmp $0 "" +2
    ExecWait '"$0\Uninstall.exe" /S _?=$0'

  SetOutPath $INSTDIR
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Inkhound.lnk" "$INSTDIR\Inkhound.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName Inkhound
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\Inkhound.exe"
  WriteRegStr HKCU "${ENTRY}" Publisher "The Inkhound authors"
  WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  ; File by file, so that a mods folder, or anything else that the player put here, stays.
  !include "${REMOVALS}"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\Inkhound.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
