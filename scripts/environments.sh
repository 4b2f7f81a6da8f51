# shellcheck shell=bash
# Sourced by the other scripts: finds or fetches uv and Python, and builds the
# environments. Everything that is fetched goes under $KEEPSAKE_ENVS.

CHECKOUT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
mkdir -p "${KEEPSAKE_ENVS:=$CHECKOUT/.venv}"
KEEPSAKE_ENVS=$(cd "$KEEPSAKE_ENVS" && pwd)
export KEEPSAKE_ENVS
# Without cached bytecode, every start of Home Assistant takes twice as long.
unset PYTHONDONTWRITEBYTECODE PYTHONHOME PYTHONPATH VIRTUAL_ENV
cd "$CHECKOUT" || exit

PYTHON_WANTED='>=3.14.2,<3.15'

say() { printf '%s\n' "$*" >&2; }

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

fetch_uv() {
  local folder=$KEEPSAKE_ENVS/uv
  say "Fetching uv"
  rm -rf "$folder"
  python3 -m pip install --quiet --target "$folder" uv 2>/dev/null && return
  conda_client >/dev/null && scripts/conda-env "$folder" uv && return
  curl -fsSL https://astral.sh/uv/install.sh | UV_UNMANAGED_INSTALL=$folder/bin sh >&2
}

# Sets UV, and puts it on PATH.
need_uv() {
  PATH=$PATH:$KEEPSAKE_ENVS/uv/bin
  command -v uv >/dev/null || fetch_uv || true
  if ! UV=$(command -v uv); then
    say "Could not fetch uv. Install it, then run this again."
    exit 1
  fi
  export UV
}

find_python() {
  local own
  for own in "$KEEPSAKE_ENVS"/python/{.,cpython-*}/bin/python3.14; do
    if "$own" -c '' 2>/dev/null; then echo "$own" && return; fi
  done
  "$UV" python find --quiet --system --no-project "$PYTHON_WANTED" 2>/dev/null
}

# Sets PYTHON.
need_python() {
  PYTHON=$(find_python) && return
  say "Fetching Python 3.14"
  rm -rf "$KEEPSAKE_ENVS/python"
  if ! "$UV" python install --quiet --no-bin --install-dir "$KEEPSAKE_ENVS/python" \
    "$PYTHON_WANTED" 2>/dev/null; then
    say "uv could not download it, so taking conda-forge's"
    rm -rf "$KEEPSAKE_ENVS/python"
    scripts/conda-env "$KEEPSAKE_ENVS/python" "python$PYTHON_WANTED" python-gil || true
  fi
  if ! PYTHON=$(find_python); then
    say "Could not fetch Python 3.14.2 or newer. Install it, then run this again."
    exit 1
  fi
}

# Builds $KEEPSAKE_ENVS/NAME from requirements/NAME.txt, unless it is up to date.
need_environment() {
  local pins=requirements/$1.txt folder=$KEEPSAKE_ENVS/$1
  need_uv
  if ! "$folder/bin/python" -c '' 2>/dev/null; then
    need_python
    rm -rf "$folder"
    "$UV" venv --quiet --no-project --relocatable --python "$PYTHON" "$folder"
  fi
  cmp -s "$pins" "$folder/installed.txt" && return
  say "Installing $pins"
  "$UV" pip install --quiet --python "$folder/bin/python" --no-deps -r "$pins"
  cp "$pins" "$folder/installed.txt"
}
