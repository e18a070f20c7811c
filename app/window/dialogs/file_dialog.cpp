#include "window/dialogs/file_dialog.h"

#include <tuple>

#include "base/language/text.h"
#include "toolkit/overlay.h"
#include "toolkit/text_field.h"
#include "window/dialogs/folder_listing.h"
#include "window/file_actions.h"
#include "workspace/resuming.h"

namespace raystep::app {
namespace {

class FileDialog {
 public:
  FileDialog(const Workspace& workspace, std::optional<SaveDialogSpec> save, Shelf shelf)
      : save_(std::move(save)) {
    const Path& file = workspace.home().document().provenance.file;
    const auto& recent = workspace.settings().recentFiles;
    folder_ = workspace.user().home;
    if (file.is_absolute() || !recent.empty())
      folder_ = (file.is_absolute() ? file : pathFromUtf8(recent.front())).parent_path();
    if (save_) name_ = save_->stem + save_->extension;
    browse(workspace, shelf, folder_);
    if (error_) browse(workspace, shelf, workspace.user().home);
  }

  bool operator()(const Frame& f) {
    const char* opening = shelf_ == Shelf::Unsaved ? "dialog.unsaved" : "dialog.open";
    const std::optional<Rect> inside =
        dialogFrame(f.gui, f.say(save_ ? save_->titleKey : opening), {760, 620});
    if (!inside) return false;
    if (std::exchange(browsed_, false)) f.gui.memory.scrolls["files"].offset = 0;
    if (save_ && std::exchange(fresh_, false))
      startEditing(f.gui, "name", name_, Keyboard::Letters);
    const auto fill = [&](Stack& stack) {
      if (question_) {
        drawQuestion(f, stack);
        return;
      }
      drawNameRow(f, stack);
      if (error_) stack.text(error_->in(f.gui.words), styles::small, f.theme().bad);
      drawPlaces(f, stack);
    };
    // In a low window the whole dialog scrolls; otherwise only the list does.
    if (inside->height() < 330 || question_) {
      scrollStack(f.gui, "files", *inside, {sizes::padding, 2}, [&](Stack& stack) {
        fill(stack);
        if (!question_) drawEntries(f, stack);
      });
      return true;
    }
    Stack head{f.gui, inside->min() + Vec2{sizes::padding, 2},
               inside->width() - 2 * sizes::padding};
    fill(head);
    const Rect list{head.corner.x, head.at().y, head.corner.x + head.width,
                    inside->bottom - sizes::padding};
    f.gui.figure.panel(list);
    scrollStack(f.gui, "files", list.inset(1), {4, 4},
                [&](Stack& stack) { drawEntries(f, stack); });
    return true;
  }

 private:
  struct Confirmation {
    Message text;
    const char* yesKey;
    Path path;
    bool deletesDraft = false;
  };

  void browse(const Workspace& workspace, Shelf shelf, const Path& folder) {
    error_ = failureOf([&] {
      if (shelf == Shelf::Folder) entries_ = listFolder(folder, save_ ? save_->extension : "");
      if (shelf == Shelf::Recent) entries_ = listRecent(workspace.settings());
      if (shelf == Shelf::Unsaved) entries_ = listUnsaved(workspace);
      if (shelf == Shelf::Drives) entries_ = listDrives(workspace.user());
      shelf_ = shelf;
      folder_ = folder;
      browsed_ = true;
    });
  }

  /// Closes the dialog if the action works, and shows why if it does not.
  void finish(const Controller& c, const std::function<void()>& action) {
    error_ = failureOf(action);
    if (!error_ && !c.window.nextPopup) c.show({});
  }

  void trySave(const Controller& c, Path path) {
    if (!hasExtension(path, save_->extension)) path += save_->extension;
    error_ = failureOf([&] {
      std::error_code ignored;
      const Provenance& open = c.editor().document().provenance;
      const bool isOpenFile = std::filesystem::equivalent(path, open.file, ignored);
      if (open.imported && isOpenFile)
        throw UserError({"file.sameAsInput"}, 0, toUtf8(path.filename()));
      if (!std::filesystem::exists(path, ignored)) return;
      const char* key =
          isOpenFile && open.fileHasChanged() ? "dialog.replaceChanged" : "dialog.replaceOne";
      question_ = {
          {key, {{"file", excerpt(toUtf8(path.filename()), 200)}}}, "dialog.replace", path};
    });
    if (!error_ && !question_) finish(c, [&] { save_->write(c, path); });
  }

  void submit(const Controller& c) {
    const std::string_view name = trimmed(name_);
    if (name.empty()) {
      error_ = Notice{{"dialog.needsName"}};
      return;
    }
    const Path path = name.starts_with("~/")
                          ? c.workspace.user().home / pathFromUtf8(name.substr(2))
                          : folder_ / pathFromUtf8(name);
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
      name_.clear();
      browse(c.workspace, Shelf::Folder, absolutePath(path));
    } else if (save_) {
      trySave(c, path);
    } else {
      finish(c, [&] { openPath(c, path); });
    }
  }

  void choose(const Controller& c, const FolderEntry& entry) {
    if (entry.kind == FolderEntry::Kind::Folder) {
      browse(c.workspace, Shelf::Folder, entry.path);
    } else if (save_) {
      name_ = entry.name;
    } else {
      finish(c, [&] {
        entry.kind == FolderEntry::Kind::File ? openPath(c, entry.path)
                                              : openDraft(c.workspace, entry.path);
      });
    }
  }

  void drawQuestion(const Frame& f, Stack& stack) {
    const Confirmation question = *question_;
    stack.text(f.say(question.text), styles::body, f.theme().text, sizes::padding);
    const auto accept = [this, question](const Controller& c) {
      question_.reset();
      if (!question.deletesDraft) return finish(c, [&] { save_->write(c, question.path); });
      for (const FolderEntry& entry : entries_) {
        if (entry.ticked) c.workspace.drafts().remove(entry.path);
      }
      browse(c.workspace, shelf_, folder_);
    };
    stack.row({command(f.gui, "dialog.cancel", [this] { question_.reset(); }),
               f.command(question.yesKey, accept, {true})});
  }

  void drawNameRow(const Frame& f, Stack& stack) {
    if (f.inBrowser) return;
    Rect row = stack.take(sizes::button, sizes::gap);
    const Rect go = row.cutRight(110, sizes::gap);
    const std::string label = f.say("dialog.name");
    f.gui.figure.text({row.left, row.centre().y}, label, styles::small, f.theme().text);
    row.cutLeft(textWidth(label, styles::small), sizes::margin);
    editOnTyping(f.gui, "name", Keyboard::Letters);
    const auto typed = textField(f.gui, "name", row, name_, Keyboard::Letters, f.theme().text);
    if (typed) name_ = typed->text;
    if (button(f.gui, "submit", go, f.say(save_ ? "dialog.save" : "dialog.open"), {true}) ||
        (typed && typed->entered)) {
      f.post([this](const Controller& c) { submit(c); });
    }
  }

  void drawPlaces(const Frame& f, Stack& stack) {
    if (f.inBrowser) return;
    const auto shelf = [&](const char* key, Shelf which) {
      return command(f.gui, key, [this, &f, which] { browse(f.workspace, which, folder_); },
                     {shelf_ == which});
    };
    const bool inFolder = shelf_ == Shelf::Folder;
    std::vector<Item> places{
        command(f.gui, "dialog.up",
                [&] { browse(f.workspace, Shelf::Folder, folder_.parent_path()); },
                {.enabled = inFolder && folder_.has_relative_path()}),
        command(f.gui, "dialog.home",
                [&] { browse(f.workspace, Shelf::Folder, f.workspace.user().home); }),
        shelf("dialog.drives", Shelf::Drives)};
    if (!save_)
      places.insert(places.end(), {shelf("dialog.recent", Shelf::Recent),
                                   shelf("dialog.unsaved", Shelf::Unsaved)});
    stack.row(places);
    if (inFolder) stack.text(excerpt(toUtf8(folder_), 240), styles::small, f.theme().muted);
  }

  /// Takes a tick box and a picture off the row. Returns the grid's size in words.
  static std::string drawDraftSigns(const Frame& f, Rect& row, const std::string& id,
                                    FolderEntry& entry) {
    if (button(f.gui, "tick:" + id, row.cutLeft(sizes::button, sizes::gap).inset(0, 8),
               entry.ticked ? "✓" : "", {entry.ticked}))
      entry.ticked = !entry.ticked;
    if (!entry.preview) {
      entry.preview.emplace();
      // A damaged draft goes without a picture. Opening it says what is wrong.
      std::ignore = failureOf(
          [&] { entry.preview->emplace(f.workspace.drafts().gridOf(entry.path), f.theme()); });
    }
    const Rect picture = row.cutLeft(72, sizes::gap).inset(0, 3);
    if (!*entry.preview) return {};
    const GridPreview& preview = **entry.preview;
    preview.draw(f.gui.figure, picture);
    return std::to_string(preview.size.x) + " × " + std::to_string(preview.size.y) + " · ";
  }

  void drawDraftButtons(const Frame& f, Stack& stack) {
    const auto ticked = countWhere(entries_, [](const FolderEntry& entry) { return entry.ticked; });
    const auto tickAll = [this, ticked] {
      for (FolderEntry& entry : entries_) entry.ticked = ticked < entries_.size();
    };
    const auto ask = [this, ticked] {
      question_ = {{"dialog.deleteDraft", {{"count", ticked}}}, "dialog.delete", {}, true};
    };
    stack.row({command(f.gui, "dialog.tickAll", tickAll),
               command(f.gui, "dialog.deleteTicked", ask, {.enabled = ticked > 0})});
  }

  void drawEntries(const Frame& f, Stack& stack) {
    if (shelf_ == Shelf::Unsaved && !entries_.empty()) drawDraftButtons(f, stack);
    if (entries_.empty()) {
      const Rect row = stack.take();
      f.gui.figure.text(row.centre(), f.say("dialog.empty"), styles::small, f.theme().muted,
                        Align::Centre);
    }
    std::optional<FolderEntry> chosen;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      FolderEntry& entry = entries_[i];
      Rect row = stack.take(entry.kind == FolderEntry::Kind::Draft ? 56 : sizes::button);
      // Rows just out of sight still take the focus, which scrolls them in.
      if (!row.overlaps(f.gui.figure.clip().inset(-3 * sizes::button))) continue;
      const std::string id = "entry" + std::to_string(i);
      const std::string size =
          entry.kind == FolderEntry::Kind::Draft ? drawDraftSigns(f, row, id, entry) : "";
      if (listRow(f.gui, id, row, entry.name,
                  size + (entry.detail.key.empty() ? "" : f.say(entry.detail)),
                  {.style = styles::small.bold(entry.kind == FolderEntry::Kind::Folder)})) {
        chosen = entry;
      }
    }
    if (chosen) f.post([this, entry = *chosen](const Controller& c) { choose(c, entry); });
  }

  std::optional<SaveDialogSpec> save_;
  Shelf shelf_ = Shelf::Folder;
  Path folder_;
  std::vector<FolderEntry> entries_;
  std::string name_;
  std::optional<Notice> error_;
  std::optional<Confirmation> question_;
  bool fresh_ = true;
  bool browsed_ = false;
};

}  // namespace

Popup openDialog(const Workspace& workspace, Shelf shelf) {
  return FileDialog(workspace, std::nullopt, shelf);
}

Popup saveDialog(const Workspace& workspace, SaveDialogSpec request) {
  return FileDialog(workspace, std::move(request), Shelf::Folder);
}

}  // namespace raystep::app
