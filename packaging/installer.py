"""Make the Windows installer from the Windows bundle in dist/. NSIS runs on Linux too.

python packaging/bundle.py
python packaging/installer.py
"""

import runpy
import shutil
import subprocess

from launch import ROOT, say

APP = ROOT / "dist" / "bgstudy"


def main() -> None:
    makensis = shutil.which("makensis") or shutil.which(r"C:\Program Files (x86)\NSIS\makensis.exe")
    if makensis is None:
        raise SystemExit("The installer is made by NSIS, which is not installed.")
    if not (APP / "bgstudy.exe").exists():
        raise SystemExit(
            f"There is no Windows bundle in {APP}. Run packaging/bundle.py on Windows."
        )
    version = runpy.run_path(str(ROOT / "bgstudy" / "version.py"))["VERSION"]
    installer = APP.with_name(f"bgstudy-{version}-setup.exe")
    icon = ROOT / "build" / "bundle" / "icon.ico"
    given = {"VERSION": version, "APP": APP, "ICON": icon, "INSTALLER": installer}
    defines = [f"-D{name}={value}" for name, value in given.items()]
    subprocess.run([makensis, "-V2", *defines, ROOT / "packaging" / "installer.nsi"], check=True)
    say(f"{installer.name} is {installer.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
