from argparse import Namespace
from pathlib import Path

from bgstudy.cli.common import chosen_table
from bgstudy.export.anki import write_deck
from bgstudy.figures import count


def run(arguments: Namespace) -> None:
    cards = write_deck(Path(arguments.output), chosen_table(arguments), arguments.efficiency)
    print(f"Wrote {count(cards, 'card')} to {arguments.output}")
