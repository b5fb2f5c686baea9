version: "2"

run:
  build-tags: [integration]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - exhaustive
    - forbidigo
    - forcetypeassert
    - gocritic
    - intrange
    - misspell
    - nilnesserr
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        files:
          files: ["**/loader/files/*.go", "!$test"]
          list-mode: lax
          deny: &module [{pkg: github.com/replicalint/replicalint, desc: see the layout in docs/contributing.md}]
          allow:
            - github.com/replicalint/replicalint/internal/parallel$
            - github.com/replicalint/replicalint/internal/suggest$
        manifest:
          files: ["**/loader/manifest/*.go", "!$test"]
          list-mode: lax
          deny: *module
          allow:
            - github.com/replicalint/replicalint/loader/files$
            - github.com/replicalint/replicalint/internal/parallel$
            - github.com/replicalint/replicalint/internal/suggest$
        render:
          files: ["**/loader/render/*.go", "!$test"]
          list-mode: lax
          deny: *module
          allow:
            - github.com/replicalint/replicalint/loader/files$
            - github.com/replicalint/replicalint/loader/manifest$
            - github.com/replicalint/replicalint/internal/parallel$
            - github.com/replicalint/replicalint/internal/suggest$
        renderers:
          files: ["**/loader/kustomize/*.go", "**/loader/helm/*.go", "**/loader/store/*.go", "!$test"]
          list-mode: lax
          deny: *module
          allow:
            - github.com/replicalint/replicalint/loader/files$
            - github.com/replicalint/replicalint/loader/manifest$
            - github.com/replicalint/replicalint/loader/render$
            - github.com/replicalint/replicalint/internal/worker$
            - github.com/replicalint/replicalint/internal/parallel$
            - github.com/replicalint/replicalint/internal/suggest$
        deployers:
          files: ["**/loader/flux/*.go", "**/loader/argocd/*.go", "**/loader/helmfile/*.go", "!$test"]
          list-mode: lax
          deny: *module
          allow:
            - github.com/replicalint/replicalint/loader/files$
            - github.com/replicalint/replicalint/loader/manifest$
            - github.com/replicalint/replicalint/loader/render$
            - github.com/replicalint/replicalint/internal/worker$
            - github.com/replicalint/replicalint/loader/kustomize$
            - github.com/replicalint/replicalint/loader/helm$
            - github.com/replicalint/replicalint/internal/templates$
            - github.com/replicalint/replicalint/loader/argocd/appset$
            - github.com/replicalint/replicalint/loader/helmfile/gotmpl$
            - github.com/replicalint/replicalint/internal/parallel$
            - github.com/replicalint/replicalint/internal/suggest$
        model:
          files: ["**/rules/model/*.go", "!$test"]
          list-mode: lax
          deny: *module
          allow:
            - github.com/replicalint/replicalint/loader/manifest$
            - github.com/replicalint/replicalint/internal/parallel$
            - github.com/replicalint/replicalint/internal/suggest$
        fields:
          files: ["**/rules/fields/*.go", "!$test"]
          list-mode: lax
          deny: *module
          allow:
            - github.com/replicalint/replicalint/loader/manifest$
            - github.com/replicalint/replicalint/rules/model$
            - github.com/replicalint/replicalint/internal/parallel$
            - github.com/replicalint/replicalint/internal/suggest$
        rules:
          files: ["**/rules/*.go", "!$test"]
          list-mode: lax
          deny: *module
          allow:
            - github.com/replicalint/replicalint/loader/manifest$
            - github.com/replicalint/replicalint/rules/model$
            - github.com/replicalint/replicalint/rules/fields$
            - github.com/replicalint/replicalint/internal/parallel$
            - github.com/replicalint/replicalint/internal/suggest$
        rego:
          files: ["**/rules/rego/*.go", "!$test"]
          list-mode: lax
          deny: *module
          allow:
            - github.com/replicalint/replicalint/loader/files$
            - github.com/replicalint/replicalint/loader/manifest$
            - github.com/replicalint/replicalint/rules/model$
            - github.com/replicalint/replicalint/rules$
            - github.com/replicalint/replicalint/internal/parallel$
            - github.com/replicalint/replicalint/internal/suggest$
        systems:
          files: ["**/rules/systems/*/*.go", "!$test"]
          list-mode: lax
          deny: *module
          allow:
            - github.com/replicalint/replicalint/loader/manifest$
            - github.com/replicalint/replicalint/rules/model$
            - github.com/replicalint/replicalint/rules/fields$
            - github.com/replicalint/replicalint/rules$
            - github.com/replicalint/replicalint/rules/systems/kubernetes$
            - github.com/replicalint/replicalint/rules/systems/jobset$
            - github.com/replicalint/replicalint/rules/stored$
            - github.com/replicalint/replicalint/internal/parallel$
            - github.com/replicalint/replicalint/internal/suggest$
        report:
          files: ["**/report/*.go", "!$test"]
          list-mode: lax
          deny: *module
          allow:
            - github.com/replicalint/replicalint/loader/manifest$
            - github.com/replicalint/replicalint/rules/model$
            - github.com/replicalint/replicalint/rules$
            - github.com/replicalint/replicalint/internal/parallel$
            - github.com/replicalint/replicalint/internal/suggest$
        wiring:
          files: ["**/internal/**/*.go", "!$test", "!**/internal/cli/*.go", "!**/internal/clitest/*.go"]
          list-mode: lax
          deny: [{pkg: github.com/replicalint/replicalint/loader, desc: only cli wires the loader}]
          allow: [github.com/replicalint/replicalint/loader/files$, github.com/replicalint/replicalint/loader/manifest$]
        helm:
          files: ["$all", "!$test", "!**/loader/helm/*.go"]
          deny: [{pkg: helm.sh/helm, desc: only loader/helm imports it}]
        kustomize:
          files: ["$all", "!$test", "!**/loader/kustomize/*.go"]
          deny: [{pkg: sigs.k8s.io/kustomize, desc: only loader/kustomize imports it}]
        opa:
          files: ["$all", "!$test", "!**/rules/rego/*.go"]
          deny: [{pkg: github.com/open-policy-agent/opa, desc: only rules/rego imports it}]
    forbidigo:
      forbid:
        - pattern: ^(os\.(Open|OpenFile|OpenRoot|OpenInRoot|Create|CreateTemp|ReadFile|WriteFile|ReadDir|Stat|Lstat|Readlink|Mkdir|MkdirAll|MkdirTemp|Remove|RemoveAll|Rename|Symlink|DirFS|Getwd|Chdir)|filepath\.(Abs|EvalSymlinks|Glob|Walk|WalkDir))$
          msg: every read and write goes through loader/files
    errcheck:
      exclude-functions:
        # Reports go to a bufio.Writer, whose first error comes back from Flush.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        # Only what was read from is closed unchecked.
        - (*os.File).Close
        - (io.ReadCloser).Close
    staticcheck:
      dot-import-whitelist: [github.com/replicalint/replicalint/internal/clitest]
    exhaustive:
      default-signifies-exhaustive: true
  exclusions:
    rules:
      - {path: (_test\.go|loader/files/|internal/clitest/), linters: [forbidigo]}
      # End-to-end tests read better without the package's name before each helper.
      - {path: _test\.go, linters: [revive], text: dot-imports}

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/replicalint/replicalint

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
