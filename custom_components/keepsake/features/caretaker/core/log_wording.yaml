# Phrases in Home Assistant's log, which is in English whatever the home's language.
# What a householder can put right.
actionable: [authenticat, unauthorized, invalid auth, invalid credentials, invalid api key, invalid token, token expired,
  token has expired, expired token, reauth, login failed, wrong password, invalid password, invalid config, error setting up,
  setup failed, setup of package, could not be validated, has been disabled, integration not found, error loading, no space left,
  disk full, disk is full, not enough free space, corrupt, malformed database, disk image is malformed, backup failed,
  automatic backup, certificate has expired, subscription has expired, subscription expired]
# What passes by itself, or is for a developer. A device that stays away is found as unavailable.
passing: [timeout, timed out, time out, error fetching, error requesting, unexpected error fetching, connect, unreachable,
  not responding, no response, temporar, retry, try again, rate limit, too many requests, bad gateway, service unavailable,
  server error, dns, name resolution, error doing job, task exception, update for, unable to keep up, error handling request,
  template, demuxing, stream ended, error from stream worker, broken pipe, failed to send request, failed to deliver]
