from tenfoot.cli import main

raise SystemExit(main())
