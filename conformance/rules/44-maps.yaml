title: Maps
rules:
  - id: MAP-1
    level: 3
    strength: MUST
    section: "7.5, 16.2"
    text: >-
      A map runs its body once for each element of `over`, in a scope of its own. The element goes by the name in `as`, and its position from
      0 by that in `index_as`, by default `index`.
  - id: MAP-2
    level: 3
    strength: MUST
    section: "7.5, 18.2"
    text: If `over` gives anything but an array, that is the error `RT025`.
  - id: MAP-3
    level: 3
    strength: MUST
    section: "7.5, 18.2, 22"
    text: With more than `max_items` elements, the map by default fails with `RT026`.
  - id: MAP-4
    level: 3
    strength: MUST
    section: "7.5, 18.2"
    text: "Under `on_over_limit: truncate`, it drops the elements past `max_items`, and `RT026` is a warning."
  - id: MAP-5
    level: 3
    strength: MUST
    section: "7.5, 17.7"
    text: No more items run at once than `max_parallel`, by default 1, or than `max_parallel_nodes`.
  - id: MAP-6
    level: 3
    strength: MUST
    section: "7.5, 17.7"
    text: Each entry of `collect` gives an array with one value for each item, in the order of the input. A failed item gives `null`.
  - id: MAP-7
    level: 3
    strength: MUST
    section: "7.5"
    text: "Under `on_item_failure: fail_fast`, the default, a failed item cancels the others and fails the map."
  - id: MAP-8
    level: 3
    strength: MUST
    section: "7.5"
    text: Under `continue`, the other items go on.
  - id: MAP-9
    level: 3
    strength: MUST
    section: "7.5"
    text: Under `threshold`, the map succeeds if at least `min_successes` items do, and otherwise fails.
  - id: MAP-10
    level: 3
    strength: MUST
    text: A map over `[]` succeeds with empty arrays, under `threshold` too.
    ruling: Having nothing to do is no failure.
  - id: MAP-11
    level: 3
    strength: MUST
    text: "`threshold` runs every item, even once the verdict is settled. To fall short is of class `criteria_failed`."
    ruling: The outputs should not depend on the order in which items happen to end.
  - id: MAP-12
    level: 3
    strength: MUST
    text: "`RT025` and `RT026` fail the map before any item starts, with class `validation_error`. They are not fatal to the run."
    ruling: The standard gives them no class, and both are a value of the wrong shape.
  - id: MAP-13
    level: 3
    strength: MUST
    text: >-
      A failed item that `continue` or `threshold` tolerates is absorbed, even if no item succeeds under `continue`. `halt` does not reach
      into such an item.
    ruling: The author has said what a failed item means, more closely than the graph's policy does.
  - id: MAP-14
    level: 3
    strength: MUST
    text: Items start in the order of the input. A free slot goes to the earliest item, ahead of nodes that come after the map.
    ruling: The standard wants a sequential run to be reproducible, but orders only the nodes of one scope.
  - id: MAP-15
    level: 3
    strength: MUST
    text: An item that waits for a person counts against `max_parallel`, and is answered by its own path. `fail_fast` cancels it like any other.
    ruling: The item has begun and not ended, and each item's question is about different work.
  - id: MAP-16
    level: 3
    strength: MUST
    text: Items do run side by side, as far as those bounds allow.
    ruling: The standard only sets the bounds, and an author who raises them wants them used.
