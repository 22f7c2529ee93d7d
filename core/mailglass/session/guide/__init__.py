"""The guided start: the labels that a mailbox already holds, and a look before learning them."""
