"""Where the sources and the finished files are."""

from pathlib import Path

SOURCES = Path(__file__).resolve().parent
ASSETS = SOURCES.parent
