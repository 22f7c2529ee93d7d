"""Starts the window as `python -m mailglass_gui.app`, which menu and login entries use."""

import sys

from mailglass_gui.app.launch import main

if __name__ == "__main__":
    sys.exit(main())
