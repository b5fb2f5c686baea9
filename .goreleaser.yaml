version: 2
project_name: replicalint

builds:
  - env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64]

archives:
  - formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    files: [README.md, CHANGELOG.md, docs, examples]

# With no tag, the default would call the archive 0.0.0.
snapshot:
  version_template: "{{ .ShortCommit }}"

checksum:
  name_template: checksums.txt

changelog:
  disable: true
