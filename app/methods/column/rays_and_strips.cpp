#include "methods/column/rays_and_strips.h"

#include "methods/column/first_person.h"

namespace raystep::app::column {
namespace {

constexpr int mostNumbered = 12;

int columnsShown(const RenderedView& screen, double share) {
  return static_cast<int>(std::ceil(share * static_cast<double>(screen.columns.size())));
}

}  // namespace

void drawPlainStrips(Figure& figure, Rect room, const RenderedView& screen,
                     const RunOptions& options, double share) {
  const Theme& light = Theme::light();
  const int width = options.lens.screen.x;
  const Rect numbers = room.cutBottom(styles::small.lineHeight(), 2);
  if (room.empty()) return;
  figure.box(room, 0, gameColors().ceiling);
  figure.box({room.left, room.centre().y, room.right, room.bottom}, 0, gameColors().floor);
  // Few strips stand apart. Many overlap a little, or their seams would show.
  const double inset = width <= 4 * mostNumbered ? 0.75 : -0.3;
  for (int x = 0; x < columnsShown(screen, share); ++x) {
    const std::optional<Slice>& slice = screen.columns[static_cast<std::size_t>(x)].slice;
    const Rect strip = stripRectIn(room, options.lens, x, slice ? slice->lineHeight : 0);
    const bool facesX = slice && (slice->face == WallFace::West || slice->face == WallFace::East);
    figure.box(strip.inset(inset, 0).within(room), 0, facesX ? light.x : light.y);
    if (width <= mostNumbered)
      figure.text({strip.centre().x, numbers.centre().y}, std::to_string(x), styles::small.bold(),
                  x == options.column ? figure.theme().accent : figure.theme().text, Align::Centre);
  }
  if (options.column && *options.column < columnsShown(screen, share))
    figure.box(stripRectIn(room, options.lens, *options.column, options.lens.screen.y), 0, {},
               {figure.theme().accent, 3});
}

void drawColumnRays(const GridCanvas& canvas, const RenderedView& screen, const RunOptions& options,
                    bool numbered) {
  const Theme& theme = canvas.theme();
  const int width = options.lens.screen.x;
  const int stride = (width - 1) / (numbered ? 160 : 32) + 1;
  const int shown = columnsShown(screen, numbered && canvas.moment.concealed ? 1 : canvas.progress);
  for (int x = 0; x < (numbered ? shown : width); x += stride) {
    const Segment ray{canvas.view.toScreen(screen.rayPos),
                      canvas.view.toScreen(screen.columns[static_cast<std::size_t>(x)].end)};
    if (!numbered || width > mostNumbered) {
      canvas.figure.line(ray, {theme.muted.withOpacity(0.4), 1});
      continue;
    }
    const bool chosen = x == options.column;
    canvas.figure.line(ray, chosen ? Stroke{theme.accent, 4} : Stroke{theme.muted, 2});
    // Behind the wall's face, where no other ray can be.
    const Vec2 badge = ray.to + unit(ray.to - ray.from) * 15;
    if (canvas.labels.crowding(Rect::around(badge, {14, 16})) > 0) continue;
    canvas.figure.disc(badge, 12, theme.panel, {chosen ? theme.accent : theme.muted, 1.5});
    canvas.labels.avoid(canvas.figure.text(badge, std::to_string(x), styles::small.bold(),
                                           chosen ? theme.accent : theme.text, Align::Centre));
  }
}

}  // namespace raystep::app::column
