"""`python -m bot` is `referee`."""

from bot.cli import main

if __name__ == "__main__":
    main()
