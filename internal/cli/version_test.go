package cli

import (
	"runtime/debug"
	"testing"
)

func TestDescribeCommit(t *testing.T) {
	revision := debug.BuildSetting{Key: "vcs.revision", Value: "0123456789abcdef0123456789abcdef01234567"}
	for want, build := range map[string]*debug.BuildInfo{
		"":                                   {Main: debug.Module{Version: "(devel)"}},
		", commit 0123456789ab":              {Settings: []debug.BuildSetting{revision}},
		", commit 0123456789ab with changes": {Settings: []debug.BuildSetting{revision, {Key: "vcs.modified", Value: "true"}}},
		", commit abcdef012345":              {Main: debug.Module{Version: "v0.0.0-20260102030405-abcdef012345"}},
	} {
		if got := describeCommit(build); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
