package argocd

import (
	"os"
	"strings"

	"github.com/replicalint/replicalint/internal/templates"
)

// expand fills in Argo CD's build environment. Any other variable is empty.
func (s *source) expand(text string) string {
	return os.Expand(text, func(name string) string {
		switch name {
		case "$":
			return "$"
		case "ARGOCD_APP_NAME":
			return s.name
		case "ARGOCD_APP_NAMESPACE":
			return s.spec.Get("destination", "namespace").Text()
		case "ARGOCD_APP_PROJECT_NAME":
			return s.spec.Get("project").Text()
		case "ARGOCD_APP_SOURCE_PATH":
			return s.path().Text()
		case "ARGOCD_APP_SOURCE_REPO_URL":
			return s.written.Get("repoURL").Text()
		case "ARGOCD_APP_SOURCE_TARGET_REVISION":
			return s.written.Get("targetRevision").Text()
		}
		// The last two are the loader's own placeholders.
		if strings.HasPrefix(name, "ARGOCD_APP_REVISION") || name == "unknown" || name == "patched" {
			return templates.Unknown
		}
		return ""
	})
}
