"""Labels all unlabelled mail of a profile, and prints the seconds until the verdicts are fresh."""

import sys
import time

from mailglass import Profile
from mailglass.session.session import Session

if __name__ == "__main__":
    session = Session(Profile(sys.argv[1]))
    session.load()
    ids = session.snapshot.catalogue.ids[session.snapshot.unlabelled]
    start = time.perf_counter()
    session.label(ids, "ham")
    session.retrain()
    print(time.perf_counter() - start, len(ids))
    session.worker.stop()
