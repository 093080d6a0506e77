"""The commands of the Help menu."""

from bgstudy.ui.course.help import about, glossary
from bgstudy.ui.shell import wishes
from bgstudy.ui.shell.desk import Command

START_HERE = Command("&Start Here", lambda desk: desk.ask(wishes.COURSE), "F1")
GLOSSARY = Command("&Glossary", lambda desk: glossary(desk.window).open())
ABOUT = Command("&About and Credits", lambda desk: about(desk.window).open())
