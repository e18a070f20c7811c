#include "workspace/wall_pictures.h"

namespace raystep::app {
namespace {

/// For every activity that shows the same map, since a picture is no part of any of them.
void changeAppearance(Workspace& workspace, const std::function<void(MapAppearance&)>& change) {
  const MapAppearance before = workspace.editor().options().appearance;
  MapAppearance after = before;
  change(after);
  for (const std::unique_ptr<Activity>& activity : workspace.activities()) {
    activity->editor().changeView([&](ViewState& view) {
      if (view.run.appearance == before) view.run.appearance = after;
    });
  }
}

/// Those that remain are told afresh when the pictures are next needed.
void forgetPictureFaults(Workspace& workspace) {
  std::erase_if(workspace.notices, [](const Notice& notice) {
    return notice.message.code == MessageCode::PictureProblem ||
           notice.message.code == MessageCode::PictureNotNamed;
  });
  workspace.picturesLookedFor.reset();
}

}  // namespace

void loadPicturesIfNeeded(Workspace& workspace) {
  const ViewState& view = workspace.editor().view();
  const bool needed = view.tab == Tab::FirstPerson || view.run.column;
  const bool namesAny = view.run.appearance.walls != MapAppearance().walls;
  if (!needed || !namesAny || workspace.picturesLookedFor == view.run.appearance) return;
  const Path map = workspace.home().document().provenance.file;
  changeAppearance(workspace, [&map](MapAppearance& appearance) { findPictures(appearance, map); });
  workspace.picturesLookedFor = workspace.editor().options().appearance;
  const Notices faults = workspace.picturesLookedFor->faults();
  workspace.notices.insert(workspace.notices.end(), faults.begin(), faults.end());
}

void addPicture(Workspace& workspace, const Path& name, std::string_view bytes) {
  changeAppearance(workspace,
                   [&](MapAppearance& appearance) { addPicture(appearance, name, bytes); });
  forgetPictureFaults(workspace);
  workspace.editor().changeView([](ViewState& view) { view.tab = Tab::FirstPerson; });
}

std::vector<std::string> awaitedPictures(const Workspace& workspace) {
  std::vector<std::string> checksums;
  for (const WallPicture& wall : workspace.editor().options().appearance.walls) {
    if (workspace.picturesLookedFor && wall.isAwaited()) checksums.push_back(wall.checksum);
  }
  return checksums;
}

void restorePicture(Workspace& workspace, const std::string& checksum, std::string_view bytes) {
  changeAppearance(workspace,
                   [&](MapAppearance& appearance) { restorePicture(appearance, checksum, bytes); });
  if (!workspace.editor().options().appearance.faults().empty()) forgetPictureFaults(workspace);
}

}  // namespace raystep::app
