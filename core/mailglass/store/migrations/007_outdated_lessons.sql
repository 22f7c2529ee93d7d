-- Finds the mail that an earlier version read: its evidence has no field "delivery".

CREATE INDEX outdated_lessons ON lessons (key) WHERE instr(evidence, x'0064656c697665727900') = 0;
