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
    exhaustive:
      default-signifies-exhaustive: true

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
