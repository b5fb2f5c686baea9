name: replicalint
description: Check the replica counts of Kubernetes manifests, offline.
branding: {icon: layers, color: blue}

inputs:
  paths:
    description: Files, folders and globs to check, separated by spaces or one a line.
    default: .
  config:
    description: A configuration file other than the nearest .replicalint.yaml.
  policies:
    description: Folders or globs of your own Rego, separated by spaces or one a line.
  fail-on:
    description: The least severity that fails the step (error, warning, info or never).
  sarif-file:
    description: Where to write a SARIF report.
  args:
    description: More arguments for replicalint check. Quotes group words; nothing is expanded.
  base:
    description: The commit or checkout that the change is judged against, or none. By default, a pull request's base.
  count-base:
    description: The commit or checkout for the changes in counts in the job summary, if it is not that base.
  pull:
    description: Whether to fetch remote charts and bases first, with the runner's helm and git, and cache them.
    default: "false"
  working-directory:
    description: The folder to run in, and that the other paths start from.
    default: .

outputs:
  errors:
    description: How many findings are errors.
    value: ${{ steps.check.outputs.errors }}
  warnings:
    description: How many findings are warnings.
    value: ${{ steps.check.outputs.warnings }}
  notes:
    description: How many findings are info.
    value: ${{ steps.check.outputs.notes }}
  findings:
    description: How many findings there are in all.
    value: ${{ steps.check.outputs.findings }}
  suppressed:
    description: How many findings were suppressed.
    value: ${{ steps.check.outputs.suppressed }}

runs:
  using: composite
  steps:
    # hashFiles sees only the workspace, and an action's checkout has no .git.
    - id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        hash=$(find go.* main.go internal loader policies report rules testdata/rules -type f | LC_ALL=C sort | git hash-object --stdin-paths | git hash-object --stdin)
        echo "key=replicalint-$RUNNER_OS-$RUNNER_ARCH-$hash" >>"$GITHUB_OUTPUT"
        echo "go=$(command -v go)" >>"$GITHUB_OUTPUT"

    - id: cache
      uses: actions/cache/restore@v6
      with:
        path: ${{ runner.temp }}/replicalint
        key: ${{ steps.source.outputs.key }}

    # Only where there is none, since it changes the Go of the job's later steps.
    - if: steps.cache.outputs.cache-hit != 'true' && steps.source.outputs.go == ''
      uses: actions/setup-go@v7
      with:
        go-version: stable
        cache: false

    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      env:
        CGO_ENABLED: "0"
        GOTOOLCHAIN: auto
        GOWORK: "off"
      run: go build -C "$GITHUB_ACTION_PATH" -trimpath -buildvcs=false -o "$RUNNER_TEMP/replicalint/" .

    # Saved at once: the combined cache action saves only after a job that passes.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v6
      with:
        path: ${{ runner.temp }}/replicalint
        key: ${{ steps.source.outputs.key }}

    - if: inputs.pull == 'true'
      id: stored
      uses: actions/cache/restore@v6
      with:
        path: ${{ runner.temp }}/replicalint-store
        key: replicalint-store-
        restore-keys: replicalint-store-

    - id: base
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_BASE: ${{ inputs.base }}
        PULL_REQUEST_BASE: ${{ github.event.pull_request.base.sha }}
      run: |
        base=$INPUT_BASE
        if [[ -z $base && -n $PULL_REQUEST_BASE ]]; then
          base=$PULL_REQUEST_BASE
          head=$(git rev-parse HEAD) || true
          # A shallow clone gets enough of both branches to find where they part.
          depth=200
          if [[ $head == "$GITHUB_SHA" && $GITHUB_REF == refs/pull/*/merge ]]; then
            # The base branch may have moved on since the event. What was merged into is the first parent.
            base=$(git cat-file commit HEAD | awk '$1 == "parent" && !seen++ { print $2 }')
            depth=1
          fi
          if [[ $(git rev-parse --is-shallow-repository) == true ]]; then
            if ((depth > 1)); then git fetch --quiet --no-tags "--depth=$depth" origin "$base" "$head" || true; fi
            git cat-file -e "$base" || git fetch --quiet --no-tags --depth=1 origin "$base" || true
          fi
          if ! git cat-file -e "$base"; then
            echo "::warning title=replicalint::The pull request's base cannot be fetched, so the change is not judged. Check out with fetch-depth: 0, or set the input base."
            base=none
          fi
        fi
        if [[ $base != none ]]; then echo "base=$base" >>"$GITHUB_OUTPUT"; fi

    - id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_POLICIES: ${{ inputs.policies }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_COUNT_BASE: ${{ inputs.count-base }}
        INPUT_PULL: ${{ inputs.pull }}
        BASE: ${{ steps.base.outputs.base }}
      run: |
        # Prints a path a line. A line that names something is one path, spaces and all. Any other
        # holds words, which are globs; one that matches nothing stays, and fails the check.
        shopt -s globstar 2>/dev/null || true # macOS has a bash without it
        paths_in() {
          local line words word
          while read -r line; do
            if [[ -e $line ]]; then words=("$line"); else read -r -a words <<<"$line"; fi
            for word in ${words[@]+"${words[@]}"}; do
              if [[ -e $word ]]; then printf '%s\n' "$word"; else compgen -G "$word" || printf '%s\n' "$word"; fi
            done
          done <<<"$1"
        }
        inputs=(${INPUT_CONFIG:+"--config=$INPUT_CONFIG"} --)
        while read -r path; do inputs+=("$path"); done < <(paths_in "$INPUT_PATHS")

        flags=(${BASE:+"--base=$BASE"} ${INPUT_FAIL_ON:+"--fail-on=$INPUT_FAIL_ON"} ${INPUT_SARIF_FILE:+"--output=sarif=$INPUT_SARIF_FILE"})
        while read -r path; do flags+=("--policy=$path"); done < <(paths_in "$INPUT_POLICIES")
        more=$(xargs printf '%s\n' <<<"$INPUT_ARGS")
        while IFS= read -r word; do flags+=(${word:+"$word"}); done <<<"$more"

        replicalint=$RUNNER_TEMP/replicalint/replicalint
        if [[ $INPUT_PULL == true ]]; then
          export REPLICALINT_STORE=$RUNNER_TEMP/replicalint-store
          mkdir -p "$REPLICALINT_STORE"
          "$replicalint" pull --update "${inputs[@]}" || echo "::warning title=replicalint::Some sources cannot be fetched, so their units are not rendered."
          echo "store=replicalint-store-$(find "$REPLICALINT_STORE" | LC_ALL=C sort | git hash-object --stdin)" >>"$GITHUB_OUTPUT"
        fi

        status=0
        "$replicalint" check "--output=dotenv=$RUNNER_TEMP/replicalint.env" "${flags[@]}" "${inputs[@]}" || status=$?
        if ((status > 1)); then exit "$status"; fi
        cat "$RUNNER_TEMP/replicalint.env" >>"$GITHUB_OUTPUT"
        if [[ -n ${INPUT_COUNT_BASE:-$BASE} ]]; then
          "$replicalint" count --job-summary "--base=${INPUT_COUNT_BASE:-$BASE}" "${inputs[@]}"
        fi
        exit "$status"

    - if: ${{ !cancelled() && steps.check.outputs.store != '' && steps.check.outputs.store != steps.stored.outputs.cache-matched-key }}
      uses: actions/cache/save@v6
      with:
        path: ${{ runner.temp }}/replicalint-store
        key: ${{ steps.check.outputs.store }}
