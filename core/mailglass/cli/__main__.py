from mailglass.cli import main

raise SystemExit(main())
