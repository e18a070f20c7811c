#pragma once

#include "draw/image.h"
#include "raystep/scene.h"

namespace raystep::bench {

inline constexpr Cell fullHd{1920, 1080};

/// Each casts the view and paints all of it.
void drawOwnView(app::Image& image, const Scene& scene);
void drawPlainView(app::Image& image, const Scene& scene);

/// Throws unless the two give the same picture, but for rounding at the edges of texels.
void checkViewsAgree(const Scene& scene);

}  // namespace raystep::bench
