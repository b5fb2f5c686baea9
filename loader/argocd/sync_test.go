package argocd

import (
	"testing"

	"github.com/replicalint/replicalint/loader/manifest"
)

func TestSyncOptionsSayHowAnObjectIsUpdated(t *testing.T) {
	for options, want := range map[string]manifest.ApplyMode{
		"[]":                                   manifest.ClientSideApply,
		"[Force=true]":                         manifest.ClientSideApply,
		"[ServerSideApply=true]":               manifest.AnyApply,
		"['${OPTION}']":                        manifest.AnyApply,
		"[ServerSideApply=true, Replace=true]": manifest.Replace,
	} {
		a := application{spec: manifest.NewDocument([]byte("syncPolicy: {syncOptions: "+options+"}"), nil).Root()}
		if got := a.applyMode(); got != want {
			t.Errorf("%s gives mode %d, want %d", options, got, want)
		}
	}
}
