/* Where Canvas has kept several attempts of one student's, leaves the latest to be graded. */
#ifndef FRONT_GRADE_LATER_UPLOADS_H
#define FRONT_GRADE_LATER_UPLOADS_H

#include "front/grade/download.h"

/* Changes the bundle, which is sorted before and after, and adds the unpacking's notes and any
 * problem. */
void prefer_later_uploads(Unpacking *unpacking, const Entrant *entrant);

#endif
