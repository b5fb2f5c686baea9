version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - exhaustive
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
