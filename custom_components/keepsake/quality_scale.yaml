# Keepsake's own account of Home Assistant's integration quality scale.
rules:
  # Bronze
  action-setup: done
  appropriate-polling:
    status: exempt
    comment: No entity polls.
  brands:
    status: done
    comment: The icons are in brand/, as a custom integration's are.
  common-modules:
    status: done
    comment: entity.py has the base entity. There is no coordinator, as nothing is fetched.
  config-flow-test-coverage: done
  config-flow: done
  dependency-transparency: done
  docs-actions: done
  docs-conditions:
    status: exempt
    comment: Keepsake provides no conditions.
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers:
    status: exempt
    comment: Keepsake provides no triggers. Automations use its event entity.
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure:
    status: done
    comment: The flow checks that the chosen entities exist and that the folder is allowed.
  test-before-setup:
    status: done
    comment: Setup opens the memory folder, and is retried if it can't.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable:
    status: exempt
    comment: >-
      The entities show Keepsake's own state, which it has whenever it is loaded. The
      conversation entity stays available while the wrapped agent is down, since it still
      answers its own sentences and learned commands, and asks the fallback agent.
  integration-owner:
    status: todo
    comment: The manifest names no code owner until the repository is public.
  log-when-unavailable:
    status: done
    comment: >-
      An agent or a background model is logged once when it fails and once when it is back.
  parallel-updates: done
  reauthentication-flow:
    status: exempt
    comment: There is no account. A key that an embeddings server refuses raises a Repair.
  test-coverage:
    status: todo
    comment: CI wants 95% of the package as a whole, while the rule wants it of every module.

  # Gold
  devices: done
  diagnostics: done
  discovery-update-info:
    status: exempt
    comment: There is no device to discover.
  discovery:
    status: exempt
    comment: There is no device to discover.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices:
    status: exempt
    comment: Keepsake connects to no devices.
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: There is one service device.
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default:
    status: exempt
    comment: The entities are few, and none is noisy.
  entity-translations: done
  exception-translations: done
  icon-translations: done
  reconfiguration-flow: done
  repair-issues: done
  stale-devices:
    status: exempt
    comment: There is one service device.

  # Platinum
  async-dependency:
    status: done
    comment: numpy, ncnn and PyStemmer do no I/O, and searching runs in the executor.
  inject-websession: done
  strict-typing:
    status: todo
    comment: The package passes strict mypy, but PyStemmer and ncnn ship no types.
