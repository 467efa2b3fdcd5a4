topics:
  - slug: safety
    title: Safety
    description: Why a run cannot harm the user's work
  - slug: runs
    title: Runs
    parents: [safety]
  - slug: reading
    title: Reading
    description: Search, and knowing when a page is wrong
  - slug: sync
    title: Sync
    parents: [runs]
