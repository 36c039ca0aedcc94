"""`python -m bot` and `referee` both start here."""

import signal


def main() -> None:
    # Loading takes seconds and has nothing to tidy up, so Ctrl-C just ends it, with no traceback.
    on_interrupt = signal.getsignal(signal.SIGINT)
    if on_interrupt is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    from bot import cli

    signal.signal(signal.SIGINT, on_interrupt)
    cli.main()


if __name__ == "__main__":
    main()
